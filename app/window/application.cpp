#include "app/window/application.h"

#include "widgets/model/icons.h"
#include "widgets/model/jobs.h"
#include "widgets/model/theme.h"

#include <QLocale>
#include <QSettings>

#include <clocale>

namespace sweepscope::ui {

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        if (const std::optional<QString> failure = failure_of([] { throw; })) {
            emit failed(*failure);
        }
        return true;
    }
}

void set_up_application() {
    // QApplication adopts the user's locale for the C library too, which would change what strtod accepts.
    std::setlocale(LC_NUMERIC, "C");
    QLocale::setDefault(QLocale::c());

    QCoreApplication::setOrganizationName("Sweepscope");
    QCoreApplication::setApplicationName("Sweepscope");
    QCoreApplication::setApplicationVersion(SWEEPSCOPE_VERSION);
    QGuiApplication::setDesktopFileName("sweepscope");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QApplication::setWindowIcon(icon("sweepscope"));
    theme::apply();
}

} // namespace sweepscope::ui
