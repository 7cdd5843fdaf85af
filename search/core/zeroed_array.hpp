#pragma once

#include <cstddef>
#include <type_traits>

#include "engine/bits.hpp"

namespace ringside {

/// Page-aligned memory that starts as zeros and is only paid for when it is touched, so that a large table
/// costs a short search nothing.
class ZeroedPages {
 public:
  /// Throws `std::runtime_error` if the system refuses.
  explicit ZeroedPages(std::size_t bytes);
  ZeroedPages(const ZeroedPages&) = delete;
  ZeroedPages& operator=(const ZeroedPages&) = delete;
  ~ZeroedPages();

  void* data() const { return data_; }

  /// Makes the first `bytes` zero again.
  void clear(std::size_t bytes);

 private:
  void* data_;
  std::size_t bytes_;
};

/// An array of a type whose empty state is all zero bits.
template <class T>
class ZeroedArray {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  explicit ZeroedArray(std::size_t size) : pages_(size * sizeof(T)), size_(size) {}

  std::size_t size() const { return size_; }
  T* data() const { return static_cast<T*>(pages_.data()); }
  T& operator[](std::size_t index) const { return data()[index]; }
  void clear(std::size_t count) { pages_.clear(count * sizeof(T)); }

 private:
  ZeroedPages pages_;
  std::size_t size_;
};

}  // namespace ringside
