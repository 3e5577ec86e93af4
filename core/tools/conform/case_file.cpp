#include "core/tools/conform/case_file.h"

#include "core/base/files.h"
#include "core/formats/json/recorded_answer_json.h"
#include "core/model/scenario/nearby_spawns.h"
#include "core/tools/captures/line_reader.h"
#include "core/tools/conform/generator.h"
#include "core/tools/repro/within_reach.h"

#include <nlohmann/json.hpp>

namespace sweepscope::conform {
namespace {

std::set<ObjectId> restrictions_round(const Position& start, WorldView& view) {
    std::set<ObjectId> ids;
    const auto add = [&ids](const Cell& cell) {
        if (cell.restriction) {
            ids.insert(cell.restriction);
        }
    };
    const Landblock& landblock = view.landblock(start.cell.landblock());
    std::ranges::for_each(landblock.land_cells, add);
    std::ranges::for_each(landblock.env_cells, add);
    return ids;
}

Case read_case(const captures::Line& line, RequestRunner& runner) {
    if (line.too_long) {
        fail("it is longer than the limit of {} MiB", captures::line_size_limit >> 20);
    }
    const formats::Json json = formats::parse_json(formats::with_non_numbers_quoted(line.text));
    const formats::JsonField query = formats::JsonField(json).lenient();
    Case one;
    if (const auto name = query.find("name"); name && name->is_string()) {
        one.name = name->as_string();
    }
    one.request =
        query.find("from") ? Request(formats::read_sweep_request(query)) : formats::read_placement_request(query);
    one.surroundings = with_nearby({read_scene_name(query)}, read_nearby(query), one.request, runner);
    runner.run(one.request, one.surroundings); // one that retail cannot answer is no case
    return one;
}

} // namespace

std::vector<Spawn> nearby_spawns(const Case& one, RequestRunner& runner) {
    const Position& start = start_of(one.request);
    const Cast& cast = *runner.cast(one.surroundings, start.cell.landblock());
    if (cast.spawns.empty()) {
        return {};
    }
    const Box reach = repro::reach_of(one.request);
    const std::set<ObjectId> restrictions = restrictions_round(start, runner.view());
    std::vector<Spawn> spawns;
    for (const Obstacle& obstacle : cast.objects.all()) {
        if (repro::is_within(obstacle, reach, start.cell.landblock()) || restrictions.contains(obstacle.object.id())) {
            spawns.push_back(*cast.find_spawn(obstacle.object.id())); // NOLINT(*-slicing): it is in place by now
            spawns.back().position = obstacle.object.position;
        }
    }
    return spawns;
}

formats::Json query_of(const Case& one, RequestRunner& runner) {
    formats::Json query{{"name", one.name}};
    if (one.surroundings.scene) {
        query["scene"] = *one.surroundings.scene;
    }
    query.update(std::visit([](const auto& kind) { return formats::to_json(kind); }, one.request));
    for (const Spawn& spawn : nearby_spawns(one, runner)) {
        query["nearby"].push_back(formats::to_json(spawn));
    }
    return query;
}

std::string cases_text(std::span<const Case> cases, RequestRunner& runner) {
    std::string text;
    for (const Case& one : cases) {
        formats::Json line = query_of(one, runner);
        line["expect"] = runner.answer(one.request, one.surroundings);
        text += formats::to_line(line) + '\n';
    }
    return text;
}

std::string capture_text(std::span<const Case> cases, std::span<const Reply> replies, RequestRunner& runner) {
    std::string text;
    for (std::size_t i = 0; i < cases.size() && replies[i].fate != Fate::NotAsked; ++i) {
        formats::Json line = query_of(cases[i], runner);
        line["expect"] = formats::to_json(replies[i].answer);
        text += formats::to_line(line) + '\n';
    }
    return text;
}

std::vector<Case> read_cases(const std::filesystem::path& path, RequestRunner& runner, Coverage& coverage) {
    std::vector<Case> cases;
    std::set<std::string> names;
    captures::LineReader reader(captures::open_capture_file(path));
    Coverage own;
    while (const auto line = reader.next()) {
        if (!line->too_long && trim(line->text).empty()) {
            continue;
        }
        if (cases.size() + own.skipped() == case_limit) {
            fail("{}: has more than the limit of {} cases", to_utf8(path), case_limit);
        }
        try {
            Case& one = cases.emplace_back(read_case(*line, runner));
            while (one.name.empty() || !names.insert(one.name).second) {
                one.name += fmt::format("{}line-{}", one.name.empty() ? "" : "-", line->place.number);
            }
        } catch (const Error& error) {
            own.add(GapKind::SkippedRecord,
                    fmt::format("{}: line {}: {}", to_utf8(path), line->place.number, error.what()));
        }
    }
    if (cases.empty()) {
        fail("{}: holds no case that can be run{}", to_utf8(path),
             own.gaps().empty() ? "" : ". " + own.gaps().front().message);
    }
    coverage.merge(own);
    return cases;
}

} // namespace sweepscope::conform
