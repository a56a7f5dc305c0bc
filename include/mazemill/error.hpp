// What the library throws.
#pragma once

#include <concepts>
#include <memory>
#include <stdexcept>
#include <string>

#include "mazemill/diagnostic.hpp"

namespace mazemill {

/// Something could not be read, written or made. The message is written for the user.
class Error : public std::runtime_error {
 public:
  explicit Error(const Diagnostic& message)
      : std::runtime_error(message.text()), message_(std::make_shared<Diagnostic>(message)) {}
  /// For text that is no literal. It is a template so that a literal does not prefer it.
  template <std::same_as<const char*> Text>
  explicit Error(const Text& text) : Error(std::string(text)) {}

  /// What `what()` spells.
  const Diagnostic& diagnostic() const { return *message_; }

 private:
  std::shared_ptr<const Diagnostic> message_;  // Copying an exception must not throw.
};

/// The request itself is wrong: an unknown name, a value out of range, options that conflict.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace mazemill
