include(dependencies.cmake)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_path(MPREAL_INCLUDE_DIR mpreal.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(epf_core STATIC ${sources})
set_target_properties(epf_core PROPERTIES EXPORT_NAME core)
target_compile_features(epf_core PUBLIC cxx_std_20)
target_include_directories(epf_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/epf>)
target_include_directories(epf_core SYSTEM PRIVATE ${MPREAL_INCLUDE_DIR})
target_link_libraries(epf_core
  PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> fmt::fmt PkgConfig::MPFR Threads::Threads)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Epf)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(EpfConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS epf_core EXPORT EpfTargets)
install(EXPORT EpfTargets NAMESPACE Epf:: DESTINATION ${package_folder})
install(FILES EpfConfig.cmake dependencies.cmake ${CMAKE_CURRENT_BINARY_DIR}/EpfConfigVersion.cmake
  DESTINATION ${package_folder})
install(DIRECTORY . DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/epf/core FILES_MATCHING PATTERN *.h)
