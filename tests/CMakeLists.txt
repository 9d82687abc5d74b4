find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(GIF REQUIRED)
# moc needs no built library, and lint runs it without building any.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_library(epf_driver STATIC support/driver.cpp)
target_link_libraries(epf_driver PUBLIC epf_ui Qt6::Test)

# One program holds every suite, which saves a link for each. The file tests/core/x_test.cpp is the
# test core/x.
file(GLOB_RECURSE suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
add_executable(epf_tests support/main.cpp support/random_formula.cpp ${suites})
target_link_libraries(epf_tests PRIVATE epf_driver Qt6::Svg GIF::GIF)
target_compile_definitions(epf_tests PRIVATE
  EPF_PROGRAM="$<TARGET_FILE:epf>" EPF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(epf_tests PRIVATE <QTest> <QMainWindow> <QUndoStack> <complex> <set>)
if(NOT MSVC)
  target_compile_options(epf_tests PRIVATE -O0) # the time goes into the libraries, and into compiling
endif()
foreach(suite IN LISTS suites)
  string(REPLACE "_test.cpp" "" name ${suite})
  add_test(NAME ${name} COMMAND epf_tests ${suite})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(epf_bench ${benchmarks})
target_compile_definitions(epf_bench PRIVATE EPF_PROGRAM="$<TARGET_FILE:epf>")
target_link_libraries(epf_bench PRIVATE epf_driver)

add_executable(epf_screenshots screenshots/main.cpp)
target_link_libraries(epf_screenshots PRIVATE epf_driver)

add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
  -DSOURCE=${PROJECT_SOURCE_DIR} -DGENERATOR=${CMAKE_GENERATOR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/install/check.cmake)

# Without libFuzzer they are only compiled, which keeps them in step with the readers.
foreach(reader formula table scene)
  if(EPF_BUILD_FUZZERS)
    add_executable(${reader}_fuzzer fuzz/${reader}_fuzzer.cpp)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${reader}_fuzzer OBJECT fuzz/${reader}_fuzzer.cpp)
  endif()
  target_link_libraries(${reader}_fuzzer PRIVATE epf_ui)
endforeach()

add_library(core_example OBJECT ../examples/core/main.cpp)
target_link_libraries(core_example PRIVATE epf_core)
