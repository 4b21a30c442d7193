add_subdirectory(hash)
add_subdirectory(work)
add_subdirectory(host)
add_subdirectory(opencl)
add_subdirectory(worker)
add_subdirectory(pool)

add_library(rookery_engine STATIC
    DeviceMiner.cpp DeviceSlot.cpp Engine.cpp EngineInterface.h EngineThread.cpp History.cpp HostMonitor.cpp
    PausePolicy.cpp Situation.cpp Statistics.cpp)
set_target_properties(rookery_engine PROPERTIES AUTOMOC ON)
target_link_libraries(rookery_engine PUBLIC rookery_worker rookery_pool)
