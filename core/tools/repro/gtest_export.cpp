// Whatever a user has named reaches the generated files only as an identifier of plain letters and digits, or inside an
// escaped string literal.
#include "core/engine/rules/deviations.h"
#include "core/tools/repro/exporters.h"

namespace sweepscope::repro {
namespace {

constexpr const char* fixture_file = "fixture.sweep";

constexpr std::string_view cmake_template = R"(cmake_minimum_required(VERSION 3.21)
project({0}Repro LANGUAGES CXX)

# Point CMAKE_PREFIX_PATH at the folder that Sweepscope is installed in.
find_package(Sweepscope REQUIRED)
find_package(GTest REQUIRED)

add_executable(repro_test repro_test.cpp)
target_link_libraries(repro_test PRIVATE Sweepscope::sweepscope GTest::gtest_main)

# The test reads its fixture from the folder that it was built in.
configure_file(fixture.sweep fixture.sweep COPYONLY)
target_compile_definitions(repro_test PRIVATE "FIXTURE=u8\"${{CMAKE_CURRENT_BINARY_DIR}}/fixture.sweep\"")
if(WIN32)
  add_custom_command(TARGET repro_test POST_BUILD COMMAND ${{CMAKE_COMMAND}} -E copy
                     $<TARGET_FILE:Sweepscope::sweepscope> $<TARGET_FILE_DIR:repro_test>)
endif()

enable_testing()
add_test(NAME repro_test COMMAND repro_test)
)";

constexpr std::string_view source_head =
    R"(// Exported by Sweepscope. fixture.sweep holds the world, the state at the first tick, the inputs and the rules.
#include <gtest/gtest.h>
#include <sweepscope/sweepscope.h>

namespace {

using sweepscope::api::Scenario;

constexpr float tolerance = 0.001f;
)";

/// "cottage-door" gives "CottageDoor".
std::string camel_case(std::string_view text, std::string_view fallback) {
    std::string name;
    bool starts_word = true;
    for (const char c : text.substr(0, 60)) {
        const bool is_lower = c >= 'a' && c <= 'z';
        const bool is_kept = is_lower || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9' && !name.empty());
        if (is_kept) {
            name += starts_word && is_lower ? static_cast<char>(c - 'a' + 'A') : c;
        }
        starts_word = !is_kept;
    }
    return name.empty() ? std::string(fallback) : name;
}

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?';
        literal += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    }
    return literal + '"';
}

std::string expectations_test(const Run& run, std::string_view suite) {
    if (run.passed()) {
        return fmt::format(R"(
TEST({}, MeetsItsExpectations) {{
    const auto run = Scenario::load(FIXTURE).run();
    for (const auto& failure : run.failures()) {{
        ADD_FAILURE() << failure;
    }}
}}
)",
                           suite);
    }
    return fmt::format(R"(
// The fixture was exported while it showed its fault. Once that is mended, expect 0.
TEST({}, StillFailsItsExpectations) {{
    EXPECT_EQ(Scenario::load(FIXTURE).run().failures().size(), {}U);
}}
)",
                       suite, run.failures().size());
}

std::string ending_test(const Run& run, std::size_t track, Tick tick, std::string_view suite) {
    const Track& actor = run.tracks()[track];
    const Sample& sample = run.sample(track, tick);
    return fmt::format(R"(
TEST({}, {}{:08X}EndsWhereItDid) {{
    SCOPED_TRACE({});
    const auto state = Scenario::load(FIXTURE).run().state({}, {});
    EXPECT_EQ(state.position.cell, {}U);
    EXPECT_NEAR(state.position.origin[0], {:.6f}, tolerance);
    EXPECT_NEAR(state.position.origin[1], {:.6f}, tolerance);
    EXPECT_NEAR(state.position.origin[2], {:.6f}, tolerance);
    EXPECT_{}(state.in_contact);
}}
)",
                       suite, camel_case(actor.name, "Actor"), actor.id.value, string_literal(actor.name), actor.id,
                       tick, sample.cell, sample.origin.x, sample.origin.y, sample.origin.z,
                       sample.has(SampleFlag::Contact) ? "TRUE" : "FALSE");
}

/// Only if the scenario names its bug, and the fixture's expectations catch it.
std::string bug_test(const ExportMaterial& material, std::string_view suite) {
    Scenario buggy = material.fixture.scenario;
    if (buggy.bug.empty() || !material.run.passed()) {
        return {};
    }
    buggy.rules = with_deviation(buggy.rules, buggy.bug);
    if (Run(material.run.opened_world(), buggy, nullptr, &material.progress).failures().empty()) {
        return {};
    }
    return fmt::format(R"(
TEST({}, CatchesItsBug) {{
    EXPECT_FALSE(Scenario::load(FIXTURE).run({{{}}}).failures().empty());
}}
)",
                       suite, string_literal(buggy.bug));
}

} // namespace

void export_gtest(const ExportMaterial& material, Export& result) {
    export_fixture(material, fixture_file, result);
    const Run& run = material.run;
    const std::string name = camel_case(run.scenario().name, "Fixture");
    const std::string suite = name + "Repro"; // so that no name is a keyword, a macro or DISABLED
    std::string source = std::string(source_head) + expectations_test(run, suite);
    for (std::size_t track = 0; track < run.tracks().size(); ++track) {
        const auto tick = last_tick_present(run, track);
        if (tick && material.fixture.watch.covers(run.tracks()[track].id)) {
            source += ending_test(run, track, *tick, suite);
        }
    }
    result.staging->write("repro_test.cpp", source + bug_test(material, suite) + "\n} // namespace\n");
    result.staging->write("CMakeLists.txt", fmt::format(cmake_template, name));
    result.contents += " The test's values come from its replay. It has not been compiled here.";
}

} // namespace sweepscope::repro
