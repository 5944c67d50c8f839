// Integers of 128 bits, which GCC and Clang have on every target that the library builds for.
#pragma once

namespace wythoff {

__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

}  // namespace wythoff
