add_library(rookery_hash STATIC
    Aes.cpp Blake.cpp Bmw.cpp Cubehash.cpp Echo.cpp Fractions.cpp Fugue.cpp Groestl.cpp Hamsi.cpp
    HamsiExpansion.cpp Haval.cpp Jh.cpp Luffa.cpp Shabal.cpp Shavite.cpp Simd.cpp Skein.cpp Standards.cpp
    Tiger.cpp Whirlpool.cpp)
# Each file has its own compress(), round() and so on.
set_target_properties(rookery_hash PROPERTIES UNITY_BUILD OFF)
# The plain versions lean on the compiler to unroll their small loops.
target_compile_options(rookery_hash PRIVATE $<$<CONFIG:Release>:-O3>)
target_link_libraries(rookery_hash PRIVATE Qt6::Core)
