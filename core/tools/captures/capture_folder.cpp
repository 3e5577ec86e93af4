#include "core/tools/captures/capture_folder.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/folders.h"
#include "core/tools/captures/capture_format.h"
#include "core/tools/captures/capture_report.h"
#include "core/tools/captures/capture_summary.h"
#include "core/tools/captures/record_detail.h"

#include <algorithm>
#include <regex>

namespace sweepscope::captures {
namespace {

/// In the order of their names. A file that several links lead to is taken once.
Paths files_to_replay(const std::filesystem::path& folder) {
    const FolderContents contents = files_below(folder);
    if (!contents.fault.empty()) {
        fail("{}", contents.fault);
    }
    Paths files;
    for (std::set<std::filesystem::path> seen; const FoundFile& file : contents.files) {
        if (seen.insert(file.real_path).second) {
            files.push_back(file.path);
        }
    }
    return files;
}

/// Programs that record packets name their files after the clock, so such a file is told by its number instead.
std::string name_without_clock(const std::string& name, std::size_t number) {
    static const std::regex clock(R"(\d{4}[-_.]\d\d?[-_.]\d\d?[-_.T \d]*\d|\d{4}[-_.]\d\d?[-_.]\d\d?|\d{8,})");
    const bool is_dated = to_lower(name).find(".pcap") != std::string::npos && std::regex_search(name, clock);
    return is_dated ? fmt::format("{} (file {})", std::regex_replace(name, clock, "TIME"), number) : name;
}

/// A text file that no format knows is a note or a list. Anything else may be a capture that cannot be read.
bool is_only_text(const CaptureFile& file, Progress& progress) {
    return !find_format(file, progress) && !why_binary(decode_text(CaptureBytes(file).read(0, 4096))) &&
           !extension_of(file.path).starts_with(".pcap") && extension_of(file.path) != ".jsonl";
}

std::string difference_text(const ReplayedCapture& capture, std::size_t index) {
    RecordReader reader(capture.listing, *capture.world);
    const RecordDetail detail = examine_record(reader, index, capture.checks[index]);
    return detail.verdict ? detail.verdict->sentence.text() : detail.difference.sentence.text();
}

class FolderTotals {
public:
    formats::Report report{.command = "replay"};

    void add(const std::string& name, const ReplayedCapture& capture, Progress& progress) {
        const formats::Report own = capture_report(capture, {}, progress);
        for (formats::ReportDifference difference : own.differences) {
            Place& place = places_[capture.listing.entries[difference.index].cell];
            if (place.records.empty()) {
                place.example = fmt::format("The first is record {} of {}. {}", difference.index + 1, name,
                                            difference_text(capture, difference.index));
            }
            difference.index += report.records;
            place.records.push_back(difference.index);
            place.files.insert(captures_);
            report.differences.push_back(difference);
        }
        matching_ += tally(capture.checks).matching;
        report.records += own.records;
        report.coverage.merge(own.coverage);
        ++captures_;
    }

    void finish() {
        const std::size_t differing = report.differences.size();
        const std::size_t unknown = report.records - matching_ - differing;
        report.summary = {fmt::format("{} of {} checked: {} agreeing, {} differing, {} unknown.",
                                      counted(report.records, "record"), counted(captures_, "capture"), matching_,
                                      differing, unknown)};
        report.extra = {{"captures", captures_}, {"agreeing", matching_}, {"unknown", unknown}};
        for (const auto& [cell, place] : places_) {
            report.causes.push_back(
                {.records = place.records,
                 .text = fmt::format("Cell {}: {}, in {}. {}", cell, counted(place.records.size(), "difference"),
                                     counted(place.files.size(), "capture"), place.example),
                 .extra = {{"cell", to_string(cell)}}});
        }
        std::ranges::stable_sort(report.causes, std::greater{}, [](const auto& cause) { return cause.records.size(); });
    }

private:
    struct Place {
        std::vector<std::size_t> records;
        std::set<std::size_t> files;
        std::string example;
    };

    std::map<CellId, Place> places_;
    std::size_t captures_ = 0;
    std::size_t matching_ = 0;
};

} // namespace

formats::Report replay_folder(const FolderReplay& replay, Progress& progress) {
    FolderTotals totals;
    totals.report.subject = "a folder of captures";
    std::shared_ptr<const OpenedWorld> previous = ReplayWorld(replay.options).opened();
    for (std::size_t number = 0; const std::filesystem::path& path : files_to_replay(replay.folder)) {
        const std::string name =
            name_without_clock(printable(to_utf8(path.lexically_relative(replay.folder))), ++number);
        try {
            CaptureFile file = open_capture_file(path);
            file.name_in_folder = name;
            if (is_only_text(file, progress)) {
                continue;
            }
            ReplayOptions options = replay.options;
            options.world = with_files_beside(path, options.world);
            const ReplayedCapture capture =
                replay_capture(list_capture(std::move(file), progress), options, progress, previous.get());
            previous = capture.world->opened();
            replay.on_capture(name, capture, totals.report.records);
            totals.add(name, capture, progress);
        } catch (const Error& error) {
            std::string message = error.what();
            if (const std::string given = to_utf8(path); message.starts_with(given)) {
                message.replace(0, given.size(), name);
            }
            totals.report.coverage.add(GapKind::UnreadFile, std::move(message));
        }
    }
    if (totals.report.records == 0 && totals.report.coverage.complete()) {
        fail("{}: holds no capture that has a record", to_utf8(replay.folder));
    }
    totals.finish();
    return std::move(totals.report);
}

} // namespace sweepscope::captures
