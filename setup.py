"""The pip build. It runs the same CMakeLists.txt as colcon, which ignores this file."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
NAME = "pref_learning"
BORROWED = "control_msgs"  # It has no wheel, so the one type that we need of it is generated too.
GENERATED = ("msg", "srv", "action")
# There are ROS wheels for these platforms only. Elsewhere pip installs the ROS-free part.
WITH_ROS = (
    os.environ.get("PREF_LEARNING_ROS", "1") != "0"
    and (sys.platform, platform.machine()) == ("linux", "x86_64")
    and sys.version_info < (3, 15)
)


def requirements(path: str) -> list[str]:
    lines = (ROOT / path).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class BuildInterfaces(build_ext):
    """Generates the messages, and puts them and their libraries inside the package."""

    def run(self) -> None:
        if os.environ.get("ROS_DISTRO"):
            sys.exit(
                "A ROS installation is sourced, and pip would put other builds of ROS over it. "
                "Build this package with colcon, or use a shell without ROS."
            )
        work = Path(self.build_temp).resolve() / "interfaces"
        shutil.rmtree(work, ignore_errors=True)  # It would remember an earlier build environment.
        built = self._generate(ROOT, NAME, work / NAME)
        package = ROOT / NAME if self.inplace or self.editable_mode else Path(self.build_lib) / NAME
        for folder in GENERATED:
            shutil.rmtree(package / folder, ignore_errors=True)
            shutil.copytree(built / folder, package / folder)
        for outdated in package.glob("*.so"):
            outdated.unlink()  # Never written over, as a running show may have it open.
        for library in built.glob("*.so"):
            shutil.copy(library, package)
        borrowed = self._generate(ROOT / "cmake" / BORROWED, BORROWED, work / BORROWED)
        sources = shutil.ignore_patterns("*.c", "__pycache__")
        shutil.copytree(borrowed, package / "msg" / "borrowed" / BORROWED, ignore=sources)

    def get_outputs(self) -> list[str]:
        return []

    def get_output_mapping(self) -> dict[str, str]:
        return {}

    def _generate(self, source: Path, name: str, work: Path) -> Path:
        """Build one ROS package's types. Returns its Python package, with all its libraries."""
        spec = find_spec("ament_package")
        if spec is None or spec.origin is None:
            sys.exit(
                "Building needs what cmake/ros_wheels.txt and cmake/ros_build_wheels.txt list."
            )
        prefix = Path(spec.origin).parents[4]  # PREFIX/lib/python3.X/site-packages/ament_package
        libraries = [prefix / "lib", *Path(spec.origin).parents[1].glob("ros_*.libs")]
        environment = os.environ | {
            "AMENT_PREFIX_PATH": str(prefix),
            "CMAKE_PREFIX_PATH": str(prefix),
            "LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries)),
            "PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "_ROS_WHEELS_BOOTSTRAP_COMPLETE": "1",
        }
        options = {
            "PIP_BUILD": "ON",
            "BUILD_TESTING": "OFF",
            "CMAKE_INSTALL_PREFIX": work / "install",
            "CMAKE_INSTALL_RPATH": "$ORIGIN",
            "Python3_EXECUTABLE": sys.executable,
            "Python3_INCLUDE_DIR": sysconfig.get_paths()["include"],
        }
        configure = ["-S", source, "-B", work, "-G", "Ninja", "-Wno-dev"]
        for arguments in (
            [*configure, *(f"-D{name}={value}" for name, value in options.items())],
            ["--build", work],
            ["--install", work, "--strip"],
        ):
            subprocess.run(["cmake", *arguments], env=environment, check=True)
        built = next((work / "install").glob(f"**/*-packages/{name}"))
        for library in (work / "install" / "lib").glob("*.so"):
            shutil.copy(library, built)
        return built


hidden = [f"{NAME}.{folder}" for folder in (*GENERATED, "msg.*", "*__pycache__")]
configs = [f"{NAME}.{name}" for name in find_namespace_packages(include=["config", "config.*"])]
ros_wheels = requirements("cmake/ros_wheels.txt") if WITH_ROS else []
setup(
    packages=find_namespace_packages(include=[NAME, f"{NAME}.*"], exclude=hidden) + configs,
    package_dir={f"{NAME}.config": "config", NAME: NAME},
    package_data={"": ["*"]},
    exclude_package_data={"": ["*.so", "*.pyc"]},
    include_package_data=False,
    install_requires=requirements("requirements.txt") + ros_wheels,
    setup_requires=ros_wheels and ros_wheels + requirements("cmake/ros_build_wheels.txt"),
    ext_modules=[Extension(f"{NAME}.interfaces", sources=[])] if WITH_ROS else [],
    cmdclass={"build_ext": BuildInterfaces},
)
