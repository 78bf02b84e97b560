"""How an object shows itself in a notebook."""

from abc import ABC, abstractmethod


class Shown(ABC):
    """Something that a notebook draws, with plain text as the fallback."""

    @abstractmethod
    def _output(self) -> tuple[str, str]:
        """Returns its plain text and its HTML."""

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        text, html = self._output()
        return {"text/plain": text, "text/html": html}

    def _repr_html_(self) -> str:
        """Some notebooks that are not built on IPython know only this method."""
        return self._output()[1]
