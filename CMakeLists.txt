cmake_minimum_required(VERSION 3.22)

file(STRINGS include/wythoff/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(wythoff VERSION ${version} LANGUAGES CXX
        DESCRIPTION "An exact, very fast engine for Wythoff's game and its family")

option(WYTHOFF_COMMAND "Build the wythoff command" ${PROJECT_IS_TOP_LEVEL})
option(WYTHOFF_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(WYTHOFF_PYTHON "Build the Python module; pip sets this" OFF)
option(WYTHOFF_TESTS "Build the tests" OFF)
option(WYTHOFF_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

include(GNUInstallDirs)
include(Targets)

add_subdirectory(src)
if(WYTHOFF_PYTHON)
  add_subdirectory(python)
endif()
if(WYTHOFF_INSTALL)
  include(Install)
endif()
if(WYTHOFF_TESTS)
  add_executable(make_manual)
  wythoff_sources(make_manual tools)
  target_link_libraries(make_manual PRIVATE wythoff_tools)

  enable_testing()
  add_subdirectory(tests)
endif()
