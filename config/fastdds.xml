<?xml version="1.0" encoding="UTF-8"?>
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <participant profile_name="pref_learning" is_default_profile="true">
    <rtps>
      <!-- Listen on UDP alone. Messages for a killed process stay in their sender's shared memory,
           and can leave no room there for a large message to anyone, ever again. -->
      <defaultUnicastLocatorList>
        <locator>
          <udpv4/>
        </locator>
      </defaultUnicastLocatorList>
      <!-- A process that joins often misses the greeting from one that is already there. It is
           then deaf to it until the next announcement, which by default comes every 3 s. -->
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
  <!-- One packet at a time. Otherwise IP splits each trajectory, and on a lossy link the robot's
       kernel fills with the remains, and then drops every trajectory for up to 30 s. -->
  <data_writer profile_name="topics" is_default_profile="true">
    <propertiesPolicy>
      <properties>
        <property>
          <name>fastdds.max_message_size</name>
          <value>1400</value>
        </property>
      </properties>
    </propertiesPolicy>
  </data_writer>
  <!-- Services carry whole libraries and histories, which that would only slow. -->
  <data_writer profile_name="service">
    <!-- A lost reply holds up all later ones until the next heartbeat, which by default comes every
         3 s. They then arrive together, and a client that keeps ten loses the rest. -->
    <times>
      <heartbeatPeriod>
        <sec>0</sec>
        <nanosec>50000000</nanosec>
      </heartbeatPeriod>
    </times>
  </data_writer>
  <data_writer profile_name="client"/>
</profiles>
