"""`pref-learning report`: a store's results as one page, and its figures."""

import argparse
from pathlib import Path

from pref_learning.cli.options import add_json, add_store_to_read, settings_from
from pref_learning.cli.output import print_json, warn

FIGURE_FORMATS = ("pdf", "svg")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_store_to_read(parser)
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("report.html"),
        metavar="FILE.html",
        help="The page to write. Default: report.html.",
    )
    parser.add_argument(
        "--figures", type=Path, metavar="FOLDER", help="Also write each figure here as PDF and SVG."
    )
    parser.add_argument(
        "--force", action="store_true", help="Replace the output even if it is not an HTML file."
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.history.saving import check_outputs, save_files
    from pref_learning.history.store import read_log
    from pref_learning.history.tags import TagFilter

    log = read_log(arguments.store, envelopes=False)
    tags = TagFilter.for_reading(log, settings_from(arguments))
    output = arguments.output
    check_outputs([output], replace=arguments.force or output.suffix.lower() in (".html", ".htm"))

    # Matplotlib is slow to load, so a mistyped path is refused first.
    from pref_learning.history.report.charts import paper_charts
    from pref_learning.history.report.findings import analyse_log
    from pref_learning.history.report.page import render_page

    findings = analyse_log(log, tags, arguments.condition)
    files = {output: render_page(findings, arguments.store.name).encode()}
    if arguments.figures:
        for name, chart in paper_charts(findings).items():
            for kind in FIGURE_FORMATS:
                files[arguments.figures / f"{name}.{kind}"] = chart.render(kind)
    save_files(files, replace=True)
    if findings.tag_warning:
        warn(f"Warning: {findings.tag_warning}")
    if arguments.json:
        print_json({"files": list(map(str, files))})
    else:
        figures = f" and {len(files) - 1} files in {arguments.figures}" if arguments.figures else ""
        warn(f"Wrote {output}{figures}")
    return 0
