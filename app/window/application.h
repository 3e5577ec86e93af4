// The Application keeps an exception in a slot or an event handler from ending the program, and the user's work with
// it.
#pragma once

#include <QApplication>

namespace sweepscope::ui {

class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv) : QApplication(argc, argv) {}

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void failed(const QString& message);
};

/// Names the application for QSettings, applies the theme, and makes numbers read and print alike in every locale.
/// Call it once the Application exists.
void set_up_application();

} // namespace sweepscope::ui
