// The answers that a model or another program gave, to be scored.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "formats/read/context.hpp"
#include "formats/read/given_answer.hpp"
#include "io/input_file.hpp"

namespace mazemill {

struct Question {
  std::uint64_t position = 0;  ///< among all the queries, counting any that could not be read
  std::uint64_t maze = 0;
  std::uint64_t query = 0;
  Size raster = {};
  Size padded = {};  ///< of the caller's grids, which an answer may fill out too
  std::span<const std::uint64_t> repeated_ids = {};  ///< the input's, if `maze` stands for them
};

class Answers {
 public:
  virtual ~Answers() = default;

  /// One for each sample, or one that says that it is missing. Throws at tiles that do not fit the
  /// raster. Any thread may ask.
  virtual std::vector<GivenAnswer> find(const Question& question) = 0;
  /// For an array or plain lines, whose answers go by position and not by maze and query.
  virtual std::optional<std::uint64_t> rows() const { return std::nullopt; }
  virtual bool is_array() const { return rows().has_value(); }
  /// Whether any value for a tile is below 0, without which they cannot be logits.
  virtual bool has_negatives() const = 0;
  virtual bool has_samples() const { return false; }
  /// How many answers nobody has asked for.
  virtual std::uint64_t unused() const = 0;
};

/// Reads CSV, JSON or a .npy array, by its content. With a `tag`, each text is cut to its last
/// pair.
std::unique_ptr<Answers> open_answers(const ReadContext& context, const std::string& tag);
/// The attempts must outlive them.
std::unique_ptr<Answers> answers_from(std::span<const Attempt> attempts, const std::string& tag,
                                      Messages& messages);

std::unique_ptr<Answers> open_answer_array(const std::shared_ptr<InputFile>& file);
/// The array must outlive them.
std::unique_ptr<Answers> answers_from(const AnswerArray& array);

}  // namespace mazemill
