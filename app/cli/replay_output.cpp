#include "app/cli/replay_output.h"

#include "core/formats/json/json_values.h"
#include "core/tools/captures/packet_format.h"
#include "core/tools/captures/record_detail.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/history/tick_history.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <numeric>

namespace sweepscope::cli {
namespace {

using captures::Agreement;
using captures::RecordDetail;
using formats::Json;

using RecordText = std::string (*)(const ReplayFindings&, captures::RecordReader&, std::size_t index);

// A batch at a time, so that memory does not grow with the answers.
void print_in_order(const ReplayFindings& findings, std::span<const std::size_t> records, RecordText text_of) {
    constexpr std::size_t batch = 4096;
    Progress unshown;
    for (std::size_t first = 0; first < records.size(); first += batch) {
        std::vector<std::string> texts(std::min(batch, records.size() - first));
        for_each_on_all_cores(findings.capture.listing, *findings.capture.world, texts.size(), unshown,
                              [&](captures::RecordReader& reader, std::size_t i) {
                                  texts[i] = text_of(findings, reader, records[first + i]);
                              });
        for (const std::string& text : texts) {
            fmt::print("{}\n", text);
        }
    }
}

RecordDetail detail_of(const ReplayFindings& findings, captures::RecordReader& reader, std::size_t index) {
    return examine_record(reader, index, findings.capture.checks[index], findings.diagnosis.switches_for(index));
}

void put_detail(Json& json, const RecordDetail& detail, RequestRunner& runner, bool with_answer) {
    if (detail.verdict) {
        json["explainedBy"] = detail.verdict->explained_by;
        json["text"] = detail.verdict->sentence.text();
    }
    if (detail.ticks) {
        json["retail"] = detail.ticks->answer(runner);
    } else if (const auto& reading = detail.reading;
               reading && (!detail.verdict || with_answer || detail.verdict->reading_is_exact)) {
        json["retail"] = runner.answer(reading->request, reading->surroundings, reading->answer.calls.has_value());
    }
    if (detail.reading && !detail.reading->assumed.first.empty()) {
        json[std::string(detail.reading->assumed.first)] = detail.reading->assumed.second;
    }
    if (!detail.difference.sentence.empty()) {
        json["difference"] = detail.difference.sentence.text();
    }
    for (const captures::SwitchExplanation& found : detail.explanations) {
        json["explainedBy"].push_back(found.switches);
        json["explanations"].push_back({{"switches", found.switches},
                                        {"subStep", found.sub_step},
                                        {"element", found.element ? Json(to_string(found.element)) : Json()},
                                        {"text", found.sentence.text()}});
    }
}

std::string json_line(const ReplayFindings& findings, captures::RecordReader& reader, std::size_t index) {
    const captures::Listing& listing = findings.capture.listing;
    const captures::Entry& entry = listing.entries[index];
    const captures::RecordCheck& check = findings.capture.checks[index];
    Json json{{"index", findings.first_index + index}, {"line", entry.line.number}, {"tick", entry.tick.value_or(0)}};
    const auto put_if = [&json](bool wanted, const char* key, const auto& value) {
        if (wanted) {
            json[key] = value;
        }
    };
    put_if(!listing.file.name_in_folder.empty(), "file", listing.file.name_in_folder);
    put_if(!entry.name.empty(), "name", entry.name);
    if (listing.packets) {
        const packets::PositionReport& report = listing.packets->report_of(index);
        json.update({{"client", listing.packets->source_of(index).client + 1},
                     {"time", report.time},
                     {"message", name_of(report.kind)},
                     {"position", formats::to_json(report.place.position())}});
    }
    json["matches"] = check.is_decided() ? Json(check.agreement == Agreement::Matches) : Json();
    json["explainedBy"] = Json::array();
    json["retail"] = nullptr;
    put_detail(json, detail_of(findings, reader, index), reader.runner(), listing.packets != nullptr);
    put_if(!check.is_decided(), "error", check.reason);
    put_if(entry.mover_switch != nullptr, "inputShows", entry.mover_switch ? entry.mover_switch->name : "");
    put_if(!reader.world().opened()->assumptions.empty(), "approximate", true);
    const captures::Cause* cause = findings.diagnosis.cause_of(index);
    put_if(cause != nullptr, "function", cause ? cause->function : "");
    if (const auto found = findings.capture.inheritances.find(index); found != findings.capture.inheritances.end()) {
        json["inheritedFrom"] = findings.first_index + found->second.origin;
        json["inherited"] = describe(found->second, record_reference(listing, found->second.origin));
    }
    put_if(findings.known.contains(index), "known", true);
    put_if(listing.skipped_count > 0, "skipped", listing.skipped_count);
    return formats::to_line(json);
}

std::string difference_paragraph(const ReplayFindings& findings, captures::RecordReader& reader, std::size_t index) {
    const captures::Entry& entry = findings.capture.listing.entries[index];
    const RecordDetail detail = detail_of(findings, reader, index);
    if (detail.verdict) {
        return fmt::format("{} {}: {}\n", capitalised(std::string(numbered_unit(findings.capture.listing))),
                           entry.line.number, detail.verdict->sentence.text());
    }
    std::string text =
        fmt::format("Record {} ({}, line {}) differs.\n  The capture {}.\n  With {}, it {}. {}\n  {}\n", index + 1,
                    entry.name.empty() ? record_label(entry) : excerpt(entry.name), entry.line.number,
                    detail.recorded_outcome, explain::rules_name(reader.world().options().rules), detail.own_outcome,
                    detail.why.text(), detail.difference.sentence.text());
    for (const captures::SwitchExplanation& found : detail.explanations) {
        text +=
            explain::say("  Explained by {}.", captures::to_string(found.switches)).then(found.sentence).text() + '\n';
    }
    return text;
}

} // namespace

void print_json_lines(const ReplayFindings& findings) {
    std::vector<std::size_t> all(findings.capture.checks.size());
    std::iota(all.begin(), all.end(), 0);
    print_in_order(findings, all, json_line);
}

void print_differences(const ReplayFindings& findings) {
    std::vector<std::size_t> records = captures::differing_records(findings.capture.checks);
    std::erase_if(records, [&findings](std::size_t index) { return findings.known.contains(index); });
    print_in_order(findings, records, difference_paragraph);
}

void print_causes(const ReplayFindings& findings) {
    const captures::CaptureDiagnosis& diagnosis = findings.diagnosis;
    if (!diagnosis.engine.empty()) {
        fmt::print("\n{}\n", diagnosis.engine);
    }
    for (std::size_t rank = 0; const captures::Cause& cause : diagnosis.causes) {
        fmt::print("\n{}. {} ({})\n", ++rank, headline(cause, diagnosis), name_of(cause.confidence));
        const std::string simplest = fmt::format("The simplest is record {}, on line {}.", cause.simplest + 1,
                                                 findings.capture.listing.entries[cause.simplest].line.number);
        std::vector paragraphs{cause.finding.text(), cause.evidence.text()};
        if (!cause.is_alternative) {
            paragraphs.insert(paragraphs.end(), {cause.background, simplest});
        }
        std::erase(paragraphs, "");
        fmt::print("   {}\n", fmt::join(paragraphs, "\n   "));
    }
    for (const diagnose::NearMiss& miss : diagnosis.near_misses) {
        fmt::print("\n{}\n", miss.text);
    }
}

} // namespace sweepscope::cli
