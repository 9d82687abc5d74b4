find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(epf ${sources})
set_target_properties(epf PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} AUTOMOC OFF)
target_link_libraries(epf PRIVATE epf_ui CLI11::CLI11 fmt::fmt)
