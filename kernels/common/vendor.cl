// Everything that differs between makers of devices. Each fast operation has a portable twin beside
// it, so the other files are the same source everywhere. The host defines:
//
//   NVIDIA_CAPABILITY     as 61 for 6.1 to use PTX instructions, or 0
//   THREE_INPUT_LOGIC     1 where any function of three words is one instruction
//   BYTE_PERMUTE          1 where permute() is one instruction
//   ON_CPU                1 for 64-bit registers, and tables in a cache that has no banks
//   KEEP_LOOPS            1 to leave loops to the compiler, which a CPU builds many times faster
//
// and each of these as 1 if trial.cl builds with it:
//
//   AMD_BUILTINS          the permute and align instructions, in compilers built on LLVM
//   AMD_DOT_PRODUCT       of four bytes, on most chips since Vega 20
//   AMD_MEDIA_OPS         the align and bit-field instructions, in AMD's older compiler
//   INTEL_BUILTINS        the dot product, rotation and bit selection of Xe
//   X86_AES               a round of AES
//
// and those of vendor/waves.cl.

#if AMD_MEDIA_OPS
#pragma OPENCL EXTENSION cl_amd_media_ops : enable
#pragma OPENCL EXTENSION cl_amd_media_ops2 : enable
#endif
#if INTEL_BUILTINS
int __builtin_IB_dp4a_uu(int addend, int a, int b) __attribute__((const));
#endif

// clang-format off
#include "common/vendor/compilers.cl"
#include "common/vendor/rotations.cl"
#include "common/vendor/logic.cl"
#include "common/vendor/bytes.cl"
#include "common/vendor/tables.cl"
#include "common/vendor/cache.cl"
#include "common/vendor/waves.cl"
// clang-format on
