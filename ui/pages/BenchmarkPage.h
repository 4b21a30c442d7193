#pragma once

#include "ui/Context.h"
#include "ui/Tool.h"
#include "ui/Widgets.h"

class QComboBox;
class QProgressBar;

namespace rookery::ui {

class BenchmarkPage : public Page {
    Q_OBJECT

public:
    explicit BenchmarkPage(const Context& context);

    void display(const Snapshot& snapshot) override;

private:
    void toggle();
    void showResult(const QJsonObject& result, const QString& problem);

    Snapshot m_snapshot;
    Tool m_tool;
    QComboBox* m_algorithm;
    QPushButton* m_run;
    QProgressBar* m_progress;
    Label* m_status = new Label({}, Label::Style::Quiet);
    Label* m_problem = new Label;
    QVBoxLayout* m_column;
    QList<Card*> m_results;
};

} // namespace rookery::ui
