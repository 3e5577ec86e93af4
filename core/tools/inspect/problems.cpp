#include "core/tools/inspect/problems.h"

#include "core/formats/content/spawn_checks.h"

#include <set>

namespace sweepscope::inspect {
namespace {

ListedProblem listed(const Problem& problem) {
    const std::string label = problem.element ? describe(problem.element) : to_string(problem.record);
    const bool repeats_label = problem.message.starts_with(label + ": ");
    return {{problem.element, problem.position, label}, problem.message.substr(repeats_label ? label.size() + 2 : 0)};
}

void add_spawn_problems(std::vector<ListedProblem>& problems, const Level& level, LandblockId landblock) {
    for (const formats::ServerSpawn& spawn : formats::checked_spawns(*level.world, *level.database, landblock)) {
        for (const formats::SpawnFault& fault : spawn.placement.faults) {
            problems.push_back({{Element::of(spawn.instance.guid), spawn.stated.position, spawn.describe()},
                                fmt::format("It {} ({})", fault.message,
                                            fault.source.value_or(spawn.instance.source).describe_briefly())});
        }
    }
}

} // namespace

std::vector<ListedProblem> list_problems(const Level& level, std::span<const LandblockId> landblocks,
                                         std::span<const Problem> others, std::span<const std::string> warnings,
                                         Progress& progress) {
    std::vector<ListedProblem> problems;
    for (const LandblockId id : std::set(landblocks.begin(), landblocks.end())) {
        progress.advance();
        const auto landblock = level.world->landblock(id);
        std::ranges::transform(landblock->problems, std::back_inserter(problems), listed);
        if (level.database) {
            add_spawn_problems(problems, level, id);
        }
    }
    std::ranges::transform(others, std::back_inserter(problems), listed);

    std::set<std::string> about_files(warnings.begin(), warnings.end());
    const Coverage coverage = level.database ? level.database->coverage() : Coverage{};
    std::ranges::transform(coverage.gaps(), std::inserter(about_files, about_files.end()), &Gap::message);
    for (const std::string& message : about_files) {
        problems.push_back({{.label = "file"}, message});
    }
    std::set<std::pair<Element, std::string>> seen;
    std::erase_if(problems, [&seen](const ListedProblem& problem) {
        return !seen.emplace(problem.place.element, problem.message).second;
    });
    return problems;
}

} // namespace sweepscope::inspect
