// A MessageLog lists what a dialog has found out, a line each, coloured by how it bears on the user.
#pragma once

#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"

#include <QTextEdit>

namespace sweepscope::ui {

/// Its text is never markup.
class MessageLog : public QTextEdit {
public:
    MessageLog() {
        setObjectName("findings");
        setReadOnly(true);
        setTabChangesFocus(true);
    }

    void add(const QString& line, const QColor& colour = theme::text) {
        QTextCursor end(document());
        end.movePosition(QTextCursor::End);
        QTextBlockFormat spaced;
        spaced.setBottomMargin(4);
        document()->isEmpty() ? end.setBlockFormat(spaced) : end.insertBlock(spaced);
        QTextCharFormat coloured;
        coloured.setForeground(colour);
        end.insertText(line, coloured);
    }

    void show_only(const QString& line, const QColor& colour) {
        clear();
        add(line, colour);
    }

    void add_warnings(const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) {
            add("Warning: " + to_qt(warning), theme::changed);
        }
    }
};

} // namespace sweepscope::ui
