find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(Threads REQUIRED)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_engine NO_EXTRAS)
wythoff_front_end_sources(_engine src)
target_link_libraries(_engine PRIVATE wythoff Threads::Threads)
install(TARGETS _engine DESTINATION wythoff)
