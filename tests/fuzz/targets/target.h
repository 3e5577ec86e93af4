// A fuzz target gives any bytes to one reader, and then puts what was read to use.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope::test {

using Seeds = std::vector<std::string>;

struct FuzzTarget {
    std::string name;
    /// It may refuse the input with an Error. Any other exception is a fault.
    std::function<void(std::string_view)> run;
    /// Sound inputs to start from.
    std::function<Seeds()> seeds;
    bool is_text = true;
};

/// The container, and each type of record.
std::vector<FuzzTarget> dat_targets();
/// Sweeping, drawing and auditing a world that has one record replaced.
std::vector<FuzzTarget> damaged_world_targets();
/// Sweepscope's own files: scenarios, queries, scenes, bookmarks and findings.
std::vector<FuzzTarget> own_format_targets();
/// What users bring: captures, dumps, logs, SQL, locations and CSV.
std::vector<FuzzTarget> foreign_format_targets();
/// Packet captures, and the game's messages.
std::vector<FuzzTarget> packet_targets();

std::vector<FuzzTarget> fuzz_targets();

/// For what must hold of every input that is accepted.
inline void insist(bool holds, const char* claim) {
    if (!holds) {
        throw std::logic_error(claim);
    }
}

/// Runs a step that must not refuse its input, such as reading back what was just written.
void must_accept(const std::function<void()>& step);

} // namespace sweepscope::test
