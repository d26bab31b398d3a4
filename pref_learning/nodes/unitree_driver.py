"""Makes the arms of a Unitree G1, R1 or H1-2 look like a ros2_control robot."""

from pref_learning.control.precautions import check_real_robot
from pref_learning.drivers.playback import AngleReading, WindowFields
from pref_learning.drivers.unitree.arm_control import HANDED_BACK
from pref_learning.drivers.unitree.driver import UnitreeDriver, check_interface
from pref_learning.robot.robot import Robot
from pref_learning.ros.driver_node import DirectDriverNode
from pref_learning.settings import Settings


class UnitreeDriverNode(DirectDriverNode):
    NAME = "unitree_driver"

    _driver: UnitreeDriver

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        check_interface(self.settings.robot_address)
        self.begin()

    def connect(self, robot: Robot) -> None:
        # A show that the executor is about to refuse must not take the arms over first.
        check_real_robot(robot, allow_unchecked=self.settings.allow_unchecked)
        self._driver = UnitreeDriver(self.settings.robot_address, robot, self.warn)
        self.get_logger().info("Checking the robot, and then taking its arms over. Stand clear.")

    def play(self, controller: str, fields: WindowFields, stamp: float) -> None:
        self._driver.play(controller, fields, stamp)

    def read(self) -> AngleReading | None:
        self._driver.poll()
        return self._driver.reading

    def needs_start(self) -> str:
        return self._driver.needs_start

    def allow_start(self) -> None:
        self._driver.start()

    def rest_if_hot(self) -> str:
        if not self._driver.heat:
            return ""
        self._driver.rest()
        return HANDED_BACK

    def health(self) -> str:
        if not self._robot:
            return ""
        return "; ".join(filter(None, (self._driver.needs_start, self._driver.heat)))

    def hold(self) -> None:
        if self._robot:
            self._driver.brake()

    def close(self) -> None:
        if self._robot:
            self._driver.close()
