#include "core/tools/captures/capture_report.h"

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

formats::ReportCause reported(const Cause& cause, const CaptureDiagnosis& diagnosis) {
    formats::Json extra{{"confidence", name_of(cause.confidence)},
                        {"simplest", cause.simplest},
                        {"reproduced", cause.reproduced},
                        {"contradicted", cause.contradicted}};
    if (cause.is_alternative) {
        extra["alternative"] = true;
    }
    return {cause.function, cause.switches, cause.records, describe(cause, diagnosis).then(cause.background).text(),
            extra};
}

void add_diagnosis(formats::Report& report, const CaptureDiagnosis& diagnosis) {
    if (!diagnosis.engine.empty()) {
        report.summary.push_back(diagnosis.engine);
        report.extra["preset"] = diagnosis.preset;
    }
    for (const Cause& cause : diagnosis.causes) {
        report.causes.push_back(reported(cause, diagnosis));
    }
    for (const diagnose::NearMiss& miss : diagnosis.near_misses) {
        report.summary.push_back(miss.text);
        report.extra["nearMisses"].push_back({{"switch", miss.name}, {"records", miss.records}, {"text", miss.text}});
    }
}

} // namespace

formats::Report capture_report(const ReplayedCapture& capture, const CaptureDiagnosis& diagnosis, Progress& progress) {
    formats::Report report{.command = "replay",
                           .subject = capture_name(capture.listing),
                           .summary = {summary_of(capture)},
                           .records = capture.checks.size(),
                           .coverage = coverage_of(capture)};
    std::ranges::move(notes_on(capture), std::back_inserter(report.summary));
    for (const std::string& assumption : capture.world->opened()->assumptions) {
        report.summary.push_back("The results are approximate. " + assumption);
        report.extra["approximate"] = true;
    }

    for (const auto& [origin, heirs] : heirs_by_origin(capture.inheritances)) {
        report.extra["inherited"].push_back({{"from", origin}, {"records", heirs}});
    }

    const std::vector<std::size_t> differing = differing_records(capture.checks);
    report.differences.resize(differing.size());
    progress.start(differing.size());
    for_each_on_all_cores(capture.listing, *capture.world, differing.size(), progress,
                          [&](RecordReader& reader, std::size_t i) {
                              report.differences[i] = {differing[i], fingerprint_of(reader.read(differing[i]))};
                          });
    add_diagnosis(report, diagnosis);
    return report;
}

} // namespace sweepscope::captures
