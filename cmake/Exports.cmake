# A shared `wythoff` exports only what the public headers mark with WYTHOFF_API. The command and the
# tests use private names too, so they link `wythoff_internals`: the same objects, as an archive.
if(NOT BUILD_SHARED_LIBS)
  add_library(wythoff_internals ALIAS wythoff)
  return()
endif()

set_target_properties(wythoff PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(UNIX AND NOT APPLE)
  set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.map)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/exports.map.in ${exports} @ONLY)
  target_link_options(wythoff PRIVATE "LINKER:--version-script=${exports}")
  set_property(TARGET wythoff APPEND PROPERTY LINK_DEPENDS ${exports})
endif()

add_library(wythoff_internals STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:wythoff>)
add_dependencies(wythoff_internals wythoff)
get_target_property(dependencies wythoff LINK_LIBRARIES)
target_link_libraries(wythoff_internals PRIVATE ${dependencies})
set_target_properties(wythoff_internals PROPERTIES LINKER_LANGUAGE CXX)
foreach(usage INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES)
  set_property(TARGET wythoff_internals
               PROPERTY INTERFACE_${usage} $<TARGET_PROPERTY:wythoff,INTERFACE_${usage}>)
endforeach()
