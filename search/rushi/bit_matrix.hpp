#pragma once

#include <cstdint>
#include <vector>

namespace ringside::rushi {

/// Each row is a whole number of words.
class BitMatrix {
 public:
  using Word = std::uint64_t;
  static constexpr std::size_t kBits = 64;

  static constexpr std::size_t words_for(std::size_t bits) { return (bits + kBits - 1) / kBits; }

  BitMatrix(std::size_t rows, std::size_t columns) : width_(words_for(columns)), words_(rows * width_) {}

  /// In words.
  std::size_t width() const { return width_; }
  std::size_t bytes() const { return words_.size() * sizeof(Word); }

  Word& at(std::size_t row, std::size_t word) { return words_[row * width_ + word]; }
  Word at(std::size_t row, std::size_t word) const { return words_[row * width_ + word]; }

  bool test(std::size_t row, std::size_t column) const {
    return (at(row, column / kBits) >> column % kBits & 1) != 0;
  }
  void flip(std::size_t row, std::size_t column) { at(row, column / kBits) ^= Word{1} << column % kBits; }

 private:
  std::size_t width_;
  std::vector<Word> words_;
};

}  // namespace ringside::rushi
