// Tells a file of answers by its content, and reads CSV and JSON.
#include "formats/read/answers.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "formats/read/listed_answers.hpp"
#include "formats/read/readers.hpp"
#include "io/csv_reader.hpp"
#include "io/json_records.hpp"
#include "io/line_reader.hpp"
#include "io/npy.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

// Lines of tokens name no maze. Each answers the next one, so a blank line is a missing answer.
class AnswerLines final : public Answers {
 public:
  AnswerLines(LineReader lines, std::string_view tag) {
    while (const auto line = lines.next()) {
      answers_.resize(lines.number(), {Flaw::missing});
      answers_.back() = answer_in_text(*line, tag);
    }
  }

  std::vector<GivenAnswer> find(const Question& question) override {
    return {question.position < answers_.size() ? answers_[question.position]
                                                : GivenAnswer{Flaw::missing}};
  }
  std::optional<std::uint64_t> rows() const override { return answers_.size(); }
  bool is_array() const override { return false; }
  bool has_negatives() const override { return false; }
  std::uint64_t unused() const override { return 0; }

 private:
  std::vector<GivenAnswer> answers_;
};

class AnswerFileReader {
 public:
  AnswerFileReader(std::shared_ptr<InputFile> file, const ReadContext& context,
                   std::string_view tag)
      : file_(std::move(file)),
        context_(context),
        tag_(tag),
        answers_(std::make_unique<ListedAnswers>(context.name, context.messages)) {}

  std::unique_ptr<Answers> read() {
    const std::string start = clean_start(file_->peek(4096), context_.options.encoding);
    const std::string_view content = trim(start, " \t\n");
    // A title may stand above JSON Lines, and a model's text in CSV may hold JSON.
    const std::string above_json = lower_case(content.substr(0, content.find("\n{\"")));
    const bool has_title =
        above_json.size() < content.size() &&
        (above_json.find("maze") == above_json.npos || above_json.find("path") == above_json.npos);
    const bool has_tokens = looks_like_tokens(content) || content.find("<PATH_") != content.npos;
    if (has_tokens && !content.starts_with('[') &&
        lower_case(content).find("maze") == content.npos) {
      return std::make_unique<AnswerLines>(LineReader(file_, context_.options.encoding), tag_);
    }
    if (content.starts_with('[')) {
      read_json_list();
    } else if (content.empty() || content.starts_with('{') || has_title) {
      read_json_lines();
    } else {
      read_csv();
    }
    if (!has_paths_ && (unreadable_ > 0 || !answers_->empty()))
      context_.fail(R"(nothing in this file is an answer, with a "maze" and a "path")");
    if (answers_->empty())
      context_.messages.warning("no answers", context_.at({}, "there are no answers in this file"));
    return std::move(answers_);
  }

 private:
  void read_csv() {
    CsvReader csv(file_, {"maze", "path"}, context_.options.encoding);
    const CsvReader::Column maze = csv.column("maze");
    const CsvReader::Column path = csv.column("path");
    const auto query = csv.find("query");
    const auto sample = csv.find("sample");
    for (bool more = true; more;) {
      const bool is_read = read_or_warn([&] {
        more = csv.next_row();
        if (!more) return;
        if (const std::string doubt = csv.hidden_rows(maze); !doubt.empty())
          context_.messages.warning("rows within quotes", doubt);
        const auto index = csv.whole(maze);
        if (!index) csv.fail(maze, "the value is missing");
        has_paths_ = true;
        add(*index, query ? csv.whole(*query).value_or(0) : 0, sample ? csv.text(*sample) : "",
            csv.is_overlong() ? malformed("the row has more fields than the header")
                              : answer_in_text(csv.text(path), tag_));
      });
      if (!is_read) csv.keep_first_line();
    }
  }

  void read_json_lines() {
    for (LineReader lines(file_, context_.options.encoding); const auto line = lines.next();) {
      const std::string place = lines.place();
      read_or_warn([&] { add_object(records_.object(*line, place), place); });
    }
  }

  void read_json_list() {
    const std::string text =
        clean_text(file_->read_rest(), context_.name, context_.options.encoding);
    std::uint64_t items = 0;
    records_.list(text, context_.name, [&](const Json& item) {
      const std::string place = fmt::format("{}: item {}", context_.name, ++items);
      read_or_warn([&] { add_object(item, place); });
    });
  }

  // A line that names no maze cannot be graded. Its maze will count as missing.
  template <class Read>
  bool read_or_warn(Read read) {
    try {
      read();
      return true;
    } catch (const ReadFailure&) {
      throw;
    } catch (const Error& error) {
      constexpr std::uint64_t most_unreadable = 1'000'000;  // so that an endless pipe of junk ends
      if (++unreadable_ > most_unreadable) throw;
      context_.messages.warning("unreadable answers",
                                error.diagnostic() + "; the line answers no maze");
      return false;
    }
  }

  void add_object(const Json& object, const std::string& place) {
    const auto whole = [&](const char* key) {
      if (const auto number = whole_number(object, key)) return *number;
      throw Error(fmt::format("{}: \"{}\" is missing or not a whole number", place, key));
    };
    const std::uint64_t maze = whole("maze");
    const Json sample = object.value("sample", Json(""));
    const char* key = object.contains("plan") && !object.contains("path") ? "plan" : "path";
    if (object.contains("text_path") && object.contains("path_length") &&
        (!object.contains("plan") || !object.contains("path"))) {
      context_.assume(
          R"(it looks like an export; what is graded is "{}", where an export has its label)", key);
    }
    has_paths_ |= object.contains(key);
    add(maze, object.contains("query") ? whole("query") : 0,
        sample.is_string() ? sample.get<std::string>() : json_line(sample),
        object.contains(key) ? answer_in_json(object[key], tag_)
                             : malformed("there is no \"path\""));
  }

  // They are all kept, and only a pipe may never end.
  void add(std::uint64_t maze, std::uint64_t query, std::string_view sample, GivenAnswer answer) {
    answer.sample = sample;
    held_bytes_ += sizeof(ListedAnswers::Entry) + answer.walk.moves.capacity() + sample.size();
    if (!file_->size()) file_->require_memory(held_bytes_, "what has come so far");
    answers_->add({maze, query, std::move(answer)});
  }

  std::shared_ptr<InputFile> file_;
  const ReadContext& context_;
  std::string_view tag_;
  std::unique_ptr<ListedAnswers> answers_;
  JsonRecords records_{"maze query sample path plan text_path path_length"};
  bool has_paths_ = false;
  std::uint64_t unreadable_ = 0;
  std::uint64_t held_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Answers> open_answers(const ReadContext& context, const std::string& tag) {
  const auto file = InputFile::unpacking(context.name, context.limit.memory);
  if (file->peek(npy_mark.size()) == npy_mark) return open_answer_array(file);
  if (file->peek(4) == "PK\3\4")
    context.fail("this is a zip file, as .npz and .pt are; save one array with numpy.save");
  return AnswerFileReader(file, context, tag).read();
}

std::unique_ptr<Answers> answers_from(std::span<const Attempt> attempts, const std::string& tag,
                                      Messages& messages) {
  auto answers = std::make_unique<ListedAnswers>("`attempts`", messages);
  JsonRecords records("path");
  for (const auto& [maze, query, path, tiles, sample, json] : attempts) {
    GivenAnswer answer;
    if (!json.empty()) {
      answer =
          answer_in_json(records.object(R"({"path":)" + json + '}', "an attempt")["path"], tag);
    } else if (tiles.empty()) {
      answer = answer_in_text(path, tag);
    }
    answer.sample = sample;
    answers->add({maze, query, std::move(answer), tiles});
  }
  return answers;
}

}  // namespace mazemill
