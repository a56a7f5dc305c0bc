// Answers that are the rows of an array, and go by position.
#pragma once

#include "formats/read/answers.hpp"
#include "io/input_file.hpp"

namespace mazemill {

std::unique_ptr<Answers> open_answer_array(const std::shared_ptr<InputFile>& file,
                                           Messages& messages);
/// The array must outlive them.
std::unique_ptr<Answers> answers_from(const AnswerArray& array, Messages& messages);

}  // namespace mazemill
