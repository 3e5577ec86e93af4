#include "core/formats/report/report_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/json/coverage_json.h"
#include "core/formats/json/json_array.h"

namespace sweepscope::formats {
namespace {

void take_out_folders(Json& json) {
    if (json.is_string()) {
        json = without_folders(json.get_ref<const std::string&>());
    } else if (json.is_structured()) {
        std::ranges::for_each(json, take_out_folders);
    }
}

Json cause_json(const ReportCause& cause) {
    Json json{
        {"function", cause.function}, {"switches", cause.switches}, {"records", cause.records}, {"text", cause.text}};
    json.update(cause.extra);
    return json;
}

Baseline baseline_of(const Report& report) {
    Baseline baseline;
    for (const ReportDifference& difference : report.differences) {
        baseline.insert(difference.fingerprint);
    }
    for (const ReportFinding& finding : report.findings) {
        baseline.insert(finding.fingerprint);
    }
    return baseline;
}

} // namespace

ReportFormat report_format_of(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    if (extension == ".json") {
        return [](const Report& report) { return to_document(to_json(report)); };
    }
    if (extension == ".xml") {
        return to_junit;
    }
    if (extension == ".md") {
        return to_markdown;
    }
    fail("{}: a report's name must end in .json, .xml (for JUnit) or .md", to_utf8(path));
}

Json to_json(const Report& report) {
    Json json{{"format", report_format},
              {"version", report_version},
              {"command", report.command},
              {"subject", report.subject},
              {"summary", report.summary},
              {"records", report.records},
              {"differing", report.differences.size()}};
    put_coverage(json, report.coverage);
    if (report.gone) {
        json["new"] = new_failures(report);
        json["gone"] = *report.gone;
    }
    json["causes"] = json_array(report.causes, cause_json);
    json.update(report.extra);
    take_out_folders(json);
    json["baseline"] = to_json(baseline_of(report));
    return json;
}

void write_report(const Report& report, const std::filesystem::path& path) {
    const ReportFormat text_of = report_format_of(path);
    write_file_atomically(path, text_of(report));
}

} // namespace sweepscope::formats
