#pragma once

#include <cstdint>
#include <string_view>

#include "engine/bits.hpp"

namespace ringside {

/// The same on every machine, which `std::hash` is not: FNV-1a, then scrambled.
constexpr std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
  return scramble(hash);
}

}  // namespace ringside
