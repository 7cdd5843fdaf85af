#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace ringside {

/// A list that lives in place and costs nothing to create. `Capacity` must be a proved bound.
template <class T, std::size_t Capacity>
class BoundedList {
 public:
  void push_back(const T& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  /// Items past the old size keep whatever was stored there.
  void resize(std::size_t size) {
    assert(size <= Capacity);
    size_ = size;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }

  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  T& back() { return items_[size_ - 1]; }
  T* data() { return items_.data(); }
  const T* data() const { return items_.data(); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }

 private:
  std::array<T, Capacity> items_;
  std::size_t size_ = 0;
};

}  // namespace ringside
