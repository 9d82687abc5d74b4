# Installs BUILD into a fresh folder, runs the program from there, and builds the example against it.
set(folder ${BUILD}/tests/installed)
file(REMOVE_RECURSE ${folder})

function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${folder})
run(${folder}/bin/epf export figure-1 -o ${folder}/figure.svg)
run(${CMAKE_COMMAND} -S ${SOURCE}/examples/core -B ${folder}/example -G ${GENERATOR}
  -DCMAKE_PREFIX_PATH=${folder} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
run(${CMAKE_COMMAND} --build ${folder}/example)
run(${folder}/example/weights)
# (z - 1)^3 (z - 2) = z^4 - 5z^3 + 9z^2 - 7z + 2
if(NOT output STREQUAL "5 -9 7 -2 ")
  message(FATAL_ERROR "The example printed \"${output}\"")
endif()
