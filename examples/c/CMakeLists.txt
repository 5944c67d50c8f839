# A C program that uses an installed wythoff. CXX is here so that CMake links the C++ runtime.
cmake_minimum_required(VERSION 3.22)
project(c_consumer LANGUAGES C CXX)

find_package(wythoff REQUIRED)

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE wythoff::wythoff)
