add_library(rookery_worker STATIC
    CompileHelper.cpp DeviceScan.cpp Inbox.cpp Messages.cpp Supervisor.cpp WorkerLink.cpp WorkerLoop.cpp
    WorkerProcess.cpp)
set_target_properties(rookery_worker PROPERTIES AUTOMOC ON)
target_link_libraries(rookery_worker PUBLIC rookery_opencl)
