#pragma once

#include <stdexcept>

namespace ringside {

/// Something the user gave is wrong. The message is one line that names the cause and the place.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ringside
