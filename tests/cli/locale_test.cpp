// The window sets the C locale from the environment, and a program that links the library may set the C++ one.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/content/sql_script.h"
#include "core/formats/content/sql_writer.h"
#include "core/formats/content/world_tables.h"
#include "core/formats/location/location.h"
#include "core/model/scenario/position_feed.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/captures/json_lines.h"
#include "core/tools/explain/run_report.h"
#include "core/tools/repro/export.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/process.h"
#include "tests/support/world_sql.h"

#include <gmock/gmock.h>

#include <clocale>
#include <cstdlib>
#include <locale>

namespace sweepscope::test {
namespace {

#ifdef __GLIBC__

class GermanPunctuation final : public std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

/// Compiled into a folder of its own, so that the machine need not have it installed.
class GermanLocale {
public:
    GermanLocale() {
        run_program("/usr/bin/localedef", {"-i", "de_DE", "-f", "ISO-8859-1", to_utf8(folder_.path() / "de_DE")});
        setenv("LOCPATH", folder_.path().c_str(), 1);
        std::setlocale(LC_ALL, "de_DE");
        // Not std::locale("de_DE"), for which glibc leaks its copy of LOCPATH.
        std::locale::global(std::locale(std::locale::classic(), new GermanPunctuation));
    }
    GermanLocale(const GermanLocale&) = delete;
    GermanLocale& operator=(const GermanLocale&) = delete;
    ~GermanLocale() {
        std::locale::global(std::locale::classic());
        unsetenv("LOCPATH");
    }

    static bool is_in_force() { return std::string_view(std::localeconv()->decimal_point) == ","; }

private:
    ScratchFolder folder_;
};

std::string exported_text(const Run& run, repro::Format format, std::string_view name) {
    const ScratchFolder folder;
    Progress progress;
    repro::prepare_export(run, {1, 3}, format, folder.path() / name, progress).staging->publish(false);
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path())) {
        files[to_utf8(file.path().filename())] = file.is_regular_file() ? read_file(file) : "";
    }
    std::string text;
    for (const auto& [file, content] : files) {
        text += content;
    }
    return text;
}

/// Numbers with fractions, through every reader and every writer.
std::vector<std::string> numbers_read_and_printed() {
    const Scenario scenario = load_scenario(example_path("cottage-door"));
    const Run run = run_scenario(scenario);
    const std::string capture = cellar_capture({});
    const captures::Entry record = captures::read_json_line(split(capture, '\n').front()).entry;
    formats::WorldTables tables;
    tables.begin_file({"a.sql"});
    tables.apply_sql(instance_sql(0x74040001, 2, 0x40400101, "83.25, 1070.5, 94.125"));
    return {scenario_text(scenario, {}),
            explain::to_text(explain::explain_run(run)),
            capture + format_number(*record.wanted, 6),
            formats::write_instance(*tables.instance({0x74040001}), {tables, {}}),
            to_string(formats::parse_position("0x40400101 [83.25 107.5 94.005] 0.6 0 0 0.8")),
            format_number(parse_position_feed("1234.5,7,0x40400101 [1.5 2 3]", "a.csv").at(0).time),
            exported_text(run, repro::Format::GTest, "test"),
            exported_text(run, repro::Format::OpenAc, "capture"),
            exported_text(run, repro::Format::Obj, "mesh.obj"),
            exported_text(run, repro::Format::Gltf, "mesh.gltf")};
}

TEST(Locale, NumbersReadAndPrintTheSameInGerman) {
    const std::vector<std::string> classic = numbers_read_and_printed();
    const GermanLocale german;
    if (!GermanLocale::is_in_force()) {
        GTEST_SKIP() << "there is no definition of de_DE to compile; Debian has it in the package locales";
    }
    const std::vector<std::string> in_german = numbers_read_and_printed();
    for (std::size_t i = 0; i < classic.size(); ++i) {
        EXPECT_TRUE(in_german[i] == classic[i]) << "text " << i << " begins " << in_german[i].substr(0, 400);
    }
}

#endif

} // namespace
} // namespace sweepscope::test
