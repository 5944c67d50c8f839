# Defines GTest::gtest and GTest::gtest_main. The system's build of GoogleTest serves only its own
# CPU and C++ library, so any other needs the source.
set(WYTHOFF_GOOGLETEST_SOURCE "" CACHE PATH "Build GoogleTest from here, such as /usr/src/googletest")
if(NOT WYTHOFF_GOOGLETEST_SOURCE)
  find_package(GTest REQUIRED)
  return()
endif()

# Its own CMake files would ask for a C compiler too.
set(googletest "${WYTHOFF_GOOGLETEST_SOURCE}/googletest")
add_library(gtest STATIC "${googletest}/src/gtest-all.cc" "${googletest}/src/gtest_main.cc")
target_include_directories(gtest SYSTEM PUBLIC "${googletest}/include" PRIVATE "${googletest}")
target_compile_features(gtest PUBLIC cxx_std_20)
target_compile_options(gtest PRIVATE -O0)
find_package(Threads REQUIRED)
target_link_libraries(gtest PUBLIC Threads::Threads)
add_library(GTest::gtest ALIAS gtest)
add_library(GTest::gtest_main ALIAS gtest)
