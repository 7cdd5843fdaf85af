#pragma once

#include <bit>
#include <cstdint>

namespace ringside {

inline constexpr std::size_t kMib = std::size_t{1} << 20;

/// The number of set bits. `std::popcount` is a library call in a build for any x86-64 processor.
constexpr int count_bits(std::uint64_t x) {
  x -= (x >> 1) & 0x5555555555555555;
  x = (x & 0x3333333333333333) + ((x >> 2) & 0x3333333333333333);
  x = (x + (x >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return static_cast<int>((x * 0x0101010101010101) >> 56);
}

constexpr bool several_bits(std::uint64_t x) { return (x & (x - 1)) != 0; }

/// The range of the set bits of a word, from the lowest to the highest, each as its number in type `Index`.
template <class Index, class Word>
class SetBits {
 public:
  constexpr explicit SetBits(Word bits) : left_(bits) {}

  constexpr SetBits begin() const { return *this; }
  static constexpr SetBits end() { return SetBits(0); }
  constexpr Index operator*() const { return static_cast<Index>(std::countr_zero(left_)); }
  constexpr void operator++() { left_ &= left_ - 1; }
  friend constexpr bool operator==(SetBits, SetBits) = default;

 private:
  Word left_;
};

/// A one-to-one scramble in which every input bit reaches every output bit (the SplitMix64 finalizer).
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

/// A hash of two words in order. Also derives the seed of one game or move from the seed of a run.
constexpr std::uint64_t combine(std::uint64_t first, std::uint64_t second) {
  return scramble(scramble(first + 0x9E3779B97F4A7C15) + second);
}

}  // namespace ringside
