import { Component, type ReactNode } from 'react';
import { Problem } from '../ui/messages.tsx';

/** Shows a message in place of a view that throws. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? <Problem title="This view could not be shown">{error.message}</Problem> : this.props.children;
  }
}
