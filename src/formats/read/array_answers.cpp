// Holds each row, of a file or of memory, against its maze's raster.
#include "formats/read/answers.hpp"

#include <fmt/ranges.h>

#include <atomic>
#include <mutex>
#include <numeric>

#include "io/npy.hpp"

namespace mazemill {
namespace {

std::uint64_t row_size_of(const Shape& shape) {
  return std::reduce(shape.begin() + 1, shape.end(), std::uint64_t{1}, std::multiplies());
}

class ArrayAnswers final : public Answers {
 public:
  /// Any thread may call it.
  using RowReader = std::function<std::vector<double>(std::uint64_t)>;

  ArrayAnswers(Diagnostic name, Shape shape, RowReader row)
      : name_(std::move(name)), shape_(std::move(shape)), row_(std::move(row)) {
    if (shape_.front() == 0) throw Error(name_ + ": the array has no rows");
  }

  std::vector<GivenAnswer> find(const Question& question) override {
    if (question.position >= shape_.front()) return {{Flaw::missing}};
    const Shape shape(shape_.begin() + 1, shape_.end());
    if (shape == Shape{2, 2, 2} || shape == Shape{6, 6, 6}) {
      throw Error(name_ +
                  fmt::format(": its classes could lie along the first axis of a row or the last; "
                              "give it the shape (mazes, {0}, {1}) or (mazes, {1}, {0})",
                              shape[0], shape[0] * shape[0]));
    }
    ++used_;
    for (const Size grid : {question.padded, question.raster}) {
      // A row of another size is not even read, since it may be huge.
      if (grid == Size{} || row_size_of(shape_) > label_classes * grid.cells()) continue;
      if (auto answer = answer_in_tiles(row_(question.position), shape, grid))
        return {std::move(*answer)};
    }
    const Size grid = question.padded == Size{} ? question.raster : question.padded;
    throw Error(
        name_ +
        fmt::format(
            ": the array's shape is ({0}), but maze {1} has {2} rows of {3} tiles; it must be "
            "(mazes, {2}, {3}) or (mazes, {4}), or have one more axis of 2 or 6 classes",
            fmt::join(shape_, ", "), question.maze, grid.height, grid.width, grid.cells()));
  }

  bool has_negatives() const override {
    const auto is_negative = [](double value) { return value < 0; };
    for (std::uint64_t row = 0; row < shape_.front(); ++row) {
      if (std::ranges::any_of(row_(row), is_negative)) return true;
    }
    return false;
  }

  std::optional<std::uint64_t> rows() const override { return shape_.front(); }
  std::uint64_t unused() const override { return shape_.front() - used_; }

 private:
  Diagnostic name_;
  Shape shape_;
  RowReader row_;
  std::atomic<std::uint64_t> used_ = 0;
};

}  // namespace

std::unique_ptr<Answers> open_answer_array(const std::shared_ptr<InputFile>& file) {
  const auto array = std::make_shared<NpyReader>(file);
  const auto row = [array, mutex = std::make_shared<std::mutex>()](std::uint64_t position) {
    const std::scoped_lock lock(*mutex);
    return array->row(position);
  };
  return std::make_unique<ArrayAnswers>(file->name(), array->shape(), row);
}

std::unique_ptr<Answers> answers_from(const AnswerArray& array) {
  const std::uint64_t size = row_size_of(array.shape);
  if (std::visit([](auto values) { return values.size(); }, array.values) !=
      size * array.shape.front())
    throw UsageError("`array`: its values are not as many as its shape says");
  const auto row = [&array, size](std::uint64_t position) {
    const auto copy = [&](auto values) {
      const auto one = values.subspan(position * size, size);
      return std::vector<double>(one.begin(), one.end());
    };
    return std::visit(copy, array.values);
  };
  return std::make_unique<ArrayAnswers>("`array`", array.shape, row);
}

}  // namespace mazemill
