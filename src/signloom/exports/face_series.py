"""The measures of each signer's face, as time series that an exported ELAN file links."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from signloom.elan.peoples_tiers import LinkedVideo
from signloom.exports.folder import FACE_SUFFIX
from signloom.exports.job import Export
from signloom.formats.eaf_writer import EafWriter, xml_text
from signloom.formats.time_series import CONFIGURATION_SUFFIX, write_configuration, write_samples
from signloom.measures.face import FACE_MEASURES, measure_face


def link_faces(export: Export, videos: Sequence[LinkedVideo], writer: EafWriter, eaf: Path) -> None:
    """Write a table beside `eaf` for each track that shows a face, and link them."""
    reader, tables = export.reader, {}
    # The file may be a copy of an earlier export.
    if writer.linked_files(FACE_SUFFIX):
        for link in writer.linked_files((FACE_SUFFIX, CONFIGURATION_SUFFIX)):
            writer.header.remove(link)
    tracks = [(one, track) for one in videos for track in reader.tracked.get(one.video.id, ())]
    for number, (linked, track) in enumerate(tracks, start=1):
        face = measure_face(reader.withholding(track).unmasked_keypoints, track.span)
        if np.isnan(face.values).all():
            continue
        mark = f".{number}" if len(tracks) > 1 else ""
        path = export.out.claim(f"{eaf.stem}{mark}{FACE_SUFFIX}", linked.video.id)
        clock = replace(face.axis, start=face.axis.start - linked.origin / 1000)
        write_samples(path, FACE_MEASURES, replace(face, axis=clock))
        person = xml_text(f"({number}, {track.signer or linked.video.name})") if mark else ""
        curves = [one._replace(name=f"{one.name} {person}".strip()) for one in FACE_MEASURES]
        tables[writer.link_file(path, eaf.parent, "text/plain")] = curves
    if not tables:
        return
    name = eaf.stem + CONFIGURATION_SUFFIX
    if writer.linked_files(CONFIGURATION_SUFFIX):
        export.reporter.note(
            f"{eaf.name} has time series of its own, so set up the face's tracks in ELAN yourself."
        )
        return
    # ELAN keeps in this file what a person sets up in the viewer.
    if not export.out.keep_if_edited(name):
        write_configuration(export.out.claim(name), tables)
    writer.link_file(eaf.with_name(name), eaf.parent, "text/xml")
