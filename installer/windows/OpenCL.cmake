# OpenCL.dll comes with the GPU's driver. It is delay-loaded, so that the programs start without one.
find_path(OPENCL_HEADERS opencl.hpp PATHS /usr/include/CL NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(opencl_folder ${PROJECT_BINARY_DIR}/opencl)
# A copy, since the folder above them also holds this system's own headers.
file(COPY ${OPENCL_HEADERS} DESTINATION ${opencl_folder})

file(STRINGS ${OPENCL_HEADERS}/cl.h functions REGEX "^cl[A-Za-z0-9]+\\(")
string(REGEX MATCHALL "cl[A-Z][A-Za-z0-9]+\\(" functions "${functions}")
string(REPLACE "(;" "\n" functions "${functions};")
file(CONFIGURE OUTPUT ${opencl_folder}/OpenCL.def CONTENT "LIBRARY OpenCL.dll\nEXPORTS\n${functions}")
execute_process(COMMAND ${CMAKE_DLLTOOL} -d OpenCL.def -y libOpenCL.a WORKING_DIRECTORY ${opencl_folder}
    COMMAND_ERROR_IS_FATAL ANY)

add_library(OpenCL::OpenCL INTERFACE IMPORTED)
target_include_directories(OpenCL::OpenCL INTERFACE ${opencl_folder})
target_link_libraries(OpenCL::OpenCL INTERFACE ${opencl_folder}/libOpenCL.a delayimp)
