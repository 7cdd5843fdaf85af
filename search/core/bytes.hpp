#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/error.hpp"

// The fields of binary files. Numbers have their low byte first.
namespace ringside {

template <std::integral Number>
void put_number(std::string& bytes, Number number) {
  for (std::size_t i = 0; i < sizeof(Number); ++i) bytes += static_cast<char>(number >> 8 * i);
}

/// Removes so many bytes from the front. Throws `InputError` if there are fewer.
inline std::string_view take_bytes(std::string_view& bytes, std::size_t size) {
  if (bytes.size() < size) throw InputError("the file is damaged: it ends too soon");
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return taken;
}

template <std::integral Number>
Number take_number(std::string_view& bytes) {
  const std::string_view taken = take_bytes(bytes, sizeof(Number));
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < sizeof(Number); ++i)
    number |= std::uint64_t{static_cast<std::uint8_t>(taken[i])} << 8 * i;
  return static_cast<Number>(number);
}

}  // namespace ringside
