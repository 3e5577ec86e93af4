// Numbers read and print the same under a German locale, which writes 1.234,5.
#include "app/window/application.h"
#include "core/base/files.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/qt_text.h"
#include "widgets/panels/plots/plot_view.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QLocale>
#include <QProcess>

#include <clocale>

namespace sweepscope::test {
namespace {

class GermanLocale : public WindowTest {
protected:
    void TearDown() override {
        WindowTest::TearDown();
        std::setlocale(LC_ALL, c_locale_.c_str());
        QLocale::setDefault(QLocale::c());
    }

    /// As a start on a German system. The C library's locale changes too if it is installed, or can be made.
    void restart_in_germany() {
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr && !qEnvironmentVariableIsSet("LOCPATH")) {
            QProcess::execute("localedef",
                              {"-i", "de_DE", "-f", "UTF-8", ui::path_to_qt(scratch().path() / "de_DE.UTF-8")});
            qputenv("LOCPATH", ui::path_to_qt(scratch().path()).toLocal8Bit());
            std::setlocale(LC_ALL, "de_DE.UTF-8");
            qunsetenv("LOCPATH");
        }
        RecordProperty("decimal_point", std::localeconv()->decimal_point);
        ui::set_up_application();
        restart();
    }

    struct Numbers {
        std::string text;
        QImage plots;
    };

    Numbers type_and_read_numbers() {
        open_example("cottage-door");
        type_into(find<QLineEdit>(panel("properties"), "Tick rate"), "29.5");
        click_button(panel("rules"), "grid-radius-registration");
        wait();
        type_into(find<QDoubleSpinBox>(panel("rules"), "grid-radius-registration="), "1.25");
        go_to("0x40400101 [83.5 107.25 94.005]");
        Numbers numbers{scenario_text(document().scenario(), {})};
        for (const char* id : {"properties", "rules", "why", "state", "inspector", "contacts"}) {
            numbers.text += text_of(panel(id));
        }
        numbers.plots = find<ui::PlotView>(panel("plots"), "tick_plots").canvas().grab().toImage();
        const std::filesystem::path csv = scratch().path() / "plots.csv";
        choose_next_file(csv);
        press_action("plots.export_csv");
        numbers.text += read_file(csv);
        std::filesystem::remove(csv);
        return numbers;
    }

private:
    std::string c_locale_ = std::setlocale(LC_ALL, nullptr);
};

TEST_F(GermanLocale, ChangesNoFieldPanelPlotOrFile) {
    const Numbers usual = type_and_read_numbers();
    restart_in_germany();
    const Numbers german = type_and_read_numbers();
    EXPECT_EQ(document().scenario().tick_rate, 29.5);
    EXPECT_EQ(document().scenario().rules.grid_part_radius, 1.25f);
    EXPECT_EQ(german.text, usual.text);
    EXPECT_TRUE(german.plots == usual.plots);
    EXPECT_STREQ(std::localeconv()->decimal_point, ".");

    type_into(find<QDoubleSpinBox>(panel("rules"), "grid-radius-registration="), "1,5");
    EXPECT_EQ(document().scenario().rules.grid_part_radius, 1.5f);
}

} // namespace
} // namespace sweepscope::test
