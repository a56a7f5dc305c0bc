// Picks mazes that are small enough to be seen, and has `show` draw them.
#include "api/examples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/call.hpp"
#include "io/output_file.hpp"
#include "jobs/show.hpp"
#include "maze/checker.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

constexpr double best_cells = 32 * 32;
constexpr std::uint64_t most_cells = 512 * 512;
constexpr std::uint64_t most_generate_ns = 2'000'000'000;
constexpr std::size_t most_mazes_shown = 16;
constexpr std::size_t most_searches_shown = 6;

double misfit_of(const Row& row) {
  return std::abs(std::log(static_cast<double>(row.size.cells()) / best_cells));
}

std::uint64_t length_in(std::span<const Row> rows) {
  const auto solved = std::ranges::find(rows, Status::solved, &Row::status);
  return solved == rows.end() ? 0 : solved->path_length;
}

// A solver of that name here may be another one than ran.
std::optional<Panel> search_again(Call& call, const Problem& problem, const Row& row) try {
  const SolverChoice solver =
      call.choose({std::string(row.solver)}, {}, GivenMovement(row.movement()));
  const ShowJob job{.solvers = &solver, .with_visited = true, .messages = call.messages};
  Panel panel = std::move(job.draw(problem, row.movement()).front());
  const bool has_same_path =
      panel.path.size() == (row.status == Status::solved ? row.path_length + 1 : 0);
  const bool has_same_work = row.status != Status::solved || panel.expanded.empty() ||
                             row.expanded == panel.expanded.size();
  return has_same_path && has_same_work ? std::optional(std::move(panel)) : std::nullopt;
} catch (const UsageError&) {
  return std::nullopt;
}

std::vector<Panel> panels_of(Recipe recipe, std::span<const Row> rows, const RunReport& run,
                             const Context& context) {
  const Row& first = rows.front();
  recipe.range = {first.maze, 1};
  Call call(recipe, context);
  const std::unique_ptr<Source> source = call.open(0);
  const std::optional<Block> block = source->next();
  if (!block) return {};
  Batch batch;
  block->load(batch);
  const Problem& problem = batch.problems().front();
  if (batch.packer.layout_hash(problem.maze()) != first.layout ||
      problem.query.start != first.start)
    return {};

  std::vector<Panel> panels;
  for (const Row& row : rows) {
    const ProgramFigures* program = run.program(row.solver);
    if (panels.size() == most_searches_shown || is_failure(row.status) ||
        run.is_mistaken_by(call.registry, row.solver) ||
        (program != nullptr && !program->command.empty()))
      continue;
    throw_if_stopped(context.stop);
    if (std::optional<Panel> panel = search_again(call, problem, row))
      panels.push_back(std::move(*panel));
  }
  if (panels.empty()) panels.push_back(bare_panel(problem.maze(), problem.query));
  return panels;
}

}  // namespace

// The ends of a maze may lie side by side, so it is the longest of the first few that have a path.
void Examples::observe(std::span<const Row> rows) {
  constexpr int most_rivals = 5;
  if (rows.empty()) return by_generator_.clear();
  const Row& row = rows.front();
  if (!row.source.empty() || row.repeat > 0 || row.size.cells() > most_cells ||
      row.generate_ns > most_generate_ns)
    return;
  const auto found = by_generator_.find(row.generator);
  if (found == by_generator_.end() ||
      misfit_of(row) < misfit_of(found->second.kept.rows().front())) {
    by_generator_.insert_or_assign(std::string(row.generator), Candidate{KeptRows(rows)});
    return;
  }
  auto& [kept, rivals] = found->second;
  if (rivals == most_rivals || row.size != kept.rows().front().size || length_in(rows) == 0) return;
  ++rivals;
  if (length_in(rows) > length_in(kept.rows())) kept = KeptRows(rows);
}

// Of a long sweep, the one in the middle stands for its algorithm.
std::vector<const Examples::Candidate*> Examples::chosen(const RunReport& run) const {
  const auto first_maze = [](const Candidate* one) { return one->kept.rows().front().maze; };
  std::map<std::string, std::vector<const Candidate*>> families;
  for (const auto& [spec, candidate] : by_generator_) {
    const auto variant = run.generators.find(spec);
    if (variant == run.generators.end()) continue;
    families[variant->second.algorithm].push_back(&candidate);
  }
  std::vector<const Candidate*> all;
  for (auto& [algorithm, family] : families) {
    std::ranges::sort(family, {}, first_maze);
    if (by_generator_.size() > most_mazes_shown) family = {family[family.size() / 2]};
    all.insert(all.end(), family.begin(), family.end());
  }
  std::ranges::sort(all, {}, first_maze);
  return all;
}

Json Examples::draw(const std::filesystem::path& folder, const RunRecord& record,
                    const RunReport& run, const Context& context) const {
  Json examples = Json::array();
  const std::optional<Recipe> recipe = recipe_in(record.options);
  if (!recipe) return examples;
  const Context quiet{.registry = context.registry, .threads = 1, .stop = context.stop};
  for (const Candidate* candidate : chosen(run)) {
    const Row& row = candidate->kept.rows().front();
    std::vector<Panel> panels;
    try {
      with_threads(1, [&] { panels = panels_of(*recipe, candidate->kept.rows(), run, quiet); });
    } catch (const Error&) {
      throw_if_stopped(context.stop);  // else the recipe is not one that this program can make
    }
    if (panels.empty()) continue;
    Json searches;
    for (Panel& panel : panels) {
      const std::string file = fmt::format("maze-{}-{}.png", row.maze, searches.size());
      searches.push_back({{"file", file}, {"captions", std::exchange(panel.captions, {})}});
      write_file(folder / file, draw_png({&panel, 1}));
    }
    examples.push_back(
        {{"title",
          fmt::format(
              "{} {}, maze {}{}", run.generators.at(std::string(row.generator)).label,
              name_of(row.size), row.maze,
              panels.front().relief.levels.empty() ? "" : ", where darker ground costs more")},
         {"searches", searches},
         {"solvers", candidate->kept.rows().size()}});
  }
  return examples;
}

}  // namespace mazemill
