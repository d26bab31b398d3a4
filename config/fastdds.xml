<?xml version="1.0" encoding="UTF-8"?>
<!-- A process that joins often misses Fast DDS's greeting from one that is already there. It is
     then deaf to it until the next announcement, which by default comes every 3 s. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <participant profile_name="pref_learning" is_default_profile="true">
    <rtps>
      <builtin>
        <discovery_config>
          <leaseAnnouncement>
            <sec>0</sec>
            <nanosec>500000000</nanosec>
          </leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
</profiles>
