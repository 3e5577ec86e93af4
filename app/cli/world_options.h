// The options of every command that needs a world: its dats, dumps, scenes, spawns, stand-ins and rules.
#pragma once

#include "core/base/coverage.h"
#include "core/engine/rules/rules.h"
#include "core/model/scenario/world_source.h"

#include <CLI/CLI.hpp>

namespace sweepscope::cli {

struct WorldOptions {
    std::string dats;
    std::string dumps;
    std::string scenes;
    std::string scene;
    std::vector<std::string> spawns;
    std::vector<std::string> deviations;
    std::optional<std::int32_t> variation;
    std::vector<std::string> boxes;
    std::vector<std::string> ground;
    bool ask_password = false;

    /// `base`, such as a scenario's own source, with what the options give in place of what it says.
    WorldSource source(WorldSource base = {}) const;
    /// `base` with the named switches turned on.
    Rules rules(Rules base = {}) const;
    /// Opens source(base), and prints its warnings.
    std::shared_ptr<const OpenedWorld> open(WorldSource base = {}) const;
};

/// What went wrong in opening it, and what stands in for the things that dumps lack.
void print_world_warnings(const OpenedWorld& world);

/// The files and rows of the SQL that could not be read.
void print_sql_warnings(const OpenedWorld& world);

/// The same, and each damaged record that the command went on without.
void print_late_warnings(const OpenedWorld& world);

/// For the end of a summary: "; 2 records skipped", and that it is approximate if it is. Otherwise empty.
std::string caveats(const Coverage& coverage, const OpenedWorld& world);

/// `options` must outlive the parsing.
void add_world_options(CLI::App& command, WorldOptions& options);

} // namespace sweepscope::cli
