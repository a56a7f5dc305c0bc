// What the library throws.
#pragma once

#include <stdexcept>

namespace mazemill {

/// Something could not be read, written or made. The message is written for the user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The request itself is wrong: an unknown name, a value out of range, options that conflict.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace mazemill
