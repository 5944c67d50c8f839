# Needs clang, and all code built with -fsanitize=fuzzer-no-link,address,undefined. To run it:
#   readers_fuzzer -dict=tests/fuzz/readers.dict -max_len=400 -max_total_time=20 NEW_CORPUS tests/fuzz/seeds
add_executable(readers_fuzzer)
wythoff_sources(readers_fuzzer .)
target_include_directories(readers_fuzzer PRIVATE ..)
target_link_libraries(readers_fuzzer PRIVATE wythoff_internals)
target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
