#include "core/tools/captures/capture_report.h"

#include "core/base/files.h"
#include "core/tools/captures/capture_summary.h"

namespace sweepscope::captures {
namespace {

formats::Fingerprint fingerprint_of(const Record& record) {
    if (record.readings.empty()) {
        return formats::fingerprint(record.verdict->sentence.text());
    }
    const Reading& likeliest = record.readings.front();
    return formats::fingerprint(likeliest.request, likeliest.surroundings.scene.value_or(""));
}

formats::ReportCause reported(const Cause& cause) {
    explain::Sentence text = cause.summary;
    for (const explain::Sentence& detail : cause.details) {
        text.then(detail);
    }
    return {cause.function,
            cause.switches,
            cause.records,
            text.text(),
            {{"simplest", cause.simplest}, {"confidence", cause.confidence}}};
}

} // namespace

formats::Report capture_report(const ReplayedCapture& capture, const CaptureDiagnosis& diagnosis, Progress& progress) {
    formats::Report report{.command = "replay",
                           .subject = to_utf8(capture.listing.file.path.filename()),
                           .summary = {summary_of(capture)},
                           .records = capture.checks.size(),
                           .coverage = coverage_of(capture)};
    std::ranges::move(notes_on(capture), std::back_inserter(report.summary));
    for (const std::string& assumption : capture.world->opened()->assumptions) {
        report.summary.push_back("The results are approximate. " + assumption);
        report.extra["approximate"] = true;
    }

    const std::vector<std::size_t> differing = differing_records(capture.checks);
    report.differences.resize(differing.size());
    progress.start(differing.size());
    for_each_on_all_cores(capture.listing, *capture.world, differing.size(), progress,
                          [&](RecordReader& reader, std::size_t i) {
                              report.differences[i] = {differing[i], fingerprint_of(reader.read(differing[i]))};
                          });
    std::ranges::transform(diagnosis.causes, std::back_inserter(report.causes), reported);
    return report;
}

} // namespace sweepscope::captures
